#![allow(clippy::unwrap_used)]

use gif::{DecodeOptions, Frame, Repeat};
use tchoukaillon_gif::{Area, Recorder, commonest};

const PAPER: [u8; 4] = [250, 240, 230, 255];
const RED: [u8; 4] = [200, 0, 0, 255];
const NEARLY_RED: [u8; 4] = [190, 12, 5, 255];

/// Four pixels by three, of which these are not paper.
fn picture(dots: &[(usize, [u8; 4])]) -> (Area, Vec<u8>) {
    let mut pixels = [PAPER; 12];
    dots.iter().for_each(|&(at, colour)| pixels[at] = colour);
    (Area { columns: 0..4, rows: 0..3 }, pixels.concat())
}

fn recorded(pictures: impl IntoIterator<Item = (Area, Vec<u8>)>) -> Vec<Frame<'static>> {
    let mut recorder = Recorder::new(4, 3, &[PAPER, RED].concat()).unwrap();
    for ((area, pixels), delay) in pictures.into_iter().zip(4..) {
        recorder.add(area, &pixels, delay).unwrap();
    }
    let (size, file) = (recorder.size(), recorder.finish().unwrap());
    assert_eq!(size, file.len());
    let decoder = DecodeOptions::new().read_info(&file[..]).unwrap();
    assert_eq!(decoder.repeat(), Repeat::Infinite);
    decoder.into_iter().map(Result::unwrap).collect()
}

#[test]
fn the_first_frame_is_whole_and_each_pixel_takes_the_nearest_colour() {
    let frames = recorded([picture(&[(5, NEARLY_RED)])]);
    assert_eq!(*frames[0].buffer, [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
    assert_eq!((frames[0].delay, &frames[0].palette), (4, &None));
}

#[test]
fn a_later_frame_holds_only_what_has_changed() {
    let frames = recorded([picture(&[(5, RED)]), picture(&[(11, RED)])]);
    let Frame { left, top, width, height, transparent, ref buffer, .. } = frames[1];
    assert_eq!((left, top, width, height, transparent), (1, 1, 3, 2, Some(255)));
    assert_eq!(**buffer, [0, 255, 255, 255, 255, 1]);
}

#[test]
fn a_change_that_cannot_be_seen_only_takes_time() {
    let frames = recorded([picture(&[(5, RED)]), picture(&[(5, NEARLY_RED)])]);
    assert_eq!((&*frames[1].buffer, frames[1].delay), (&[255][..], 5));
}

#[test]
fn a_part_of_the_picture_goes_where_it_belongs() {
    let part = (Area { columns: 2..4, rows: 1..2 }, [PAPER, RED].concat());
    let frames = recorded([picture(&[(5, RED)]), part]);
    assert_eq!((frames[1].left, frames[1].top, &*frames[1].buffer), (3, 1, &[1][..]));
}

#[test]
fn the_commonest_colours_are_those_of_the_opaque_pixels() {
    const CLEAR_BLUE: [u8; 4] = [0, 0, 255, 0];
    let colours = commonest(&[PAPER, RED, CLEAR_BLUE].concat().repeat(5_000), 64);
    let has = |wanted: [u8; 4]| {
        let is_near = |colour: &[u8]| (0..3).all(|at| colour[at].abs_diff(wanted[at]) < 4);
        colours.chunks(4).any(is_near)
    };
    assert_eq!((colours.len(), [PAPER, RED, CLEAR_BLUE].map(has)), (4 * 64, [true, true, false]));
}
