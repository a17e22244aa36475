//! The links to the views. A phone has a bar of sections, and a switch for the views of one.

use strum::VariantArray;
use tchoukaillon_app::route::{Route, Section, View};
use tchoukaillon_app::{Action, App};
use yew::prelude::*;

use crate::components::{Icon, Link, Phrased};
use crate::hooks::use_text;

/// Where each link leads.
#[derive(Clone, PartialEq)]
pub struct Destinations {
    here: View,
    views: Vec<Route>,
    sections: Vec<Route>,
}

impl Destinations {
    pub fn of(app: &App) -> Self {
        let sections = Section::VARIANTS.iter();
        let views = sections.clone().flat_map(|section| section.views());
        Self {
            here: app.page.view(),
            views: views.map(|&view| app.route_to(view)).collect(),
            sections: sections.map(|&section| app.route_to(app.view_in(section))).collect(),
        }
    }

    fn link(&self, route: &Route, words: Html) -> Html {
        let view = route.view();
        html! {
            <Link to={route.clone()} action={Action::Show(view)} is_current={view == self.here}>
                {words}
            </Link>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct NavigationProps {
    pub destinations: Destinations,
}

#[component]
pub fn ViewLinks(NavigationProps { destinations }: &NavigationProps) -> Html {
    let text = use_text();
    let section = |route: &Route| route.view().section();
    let group = |routes: &[Route]| {
        let is_switch = routes.len() > 1 && section(&routes[0]) == destinations.here.section();
        html! {
            <div class={classes!("section", is_switch.then_some("switch"))}>
                for route in routes {
                    {destinations.link(route, html! { <Phrased text={text.view_name(route.view())} /> })}
                }
            </div>
        }
    };
    let groups = destinations.views.chunk_by(|one, next| section(one) == section(next));
    html! { <nav class="views" aria-label={text.views()}>{for groups.map(group)}</nav> }
}

#[component]
pub fn SectionBar(NavigationProps { destinations }: &NavigationProps) -> Html {
    let text = use_text();
    let link = |route: &Route| {
        let (icon, name) = match route.view().section() {
            Section::Solitaire => (Icon::Row, text.section_solitaire()),
            Section::Play => (Icon::TwoRows, text.view_kalah()),
            Section::Learn => (Icon::Book, text.view_learn()),
            Section::Numbers => (Icon::Pi, text.section_numbers()),
        };
        destinations.link(route, html! { <>{icon.html()}<Phrased text={name} /></> })
    };
    html! {
        <nav class="sections" aria-label={text.sections()}>
            {for destinations.sections.iter().map(link)}
        </nav>
    }
}
