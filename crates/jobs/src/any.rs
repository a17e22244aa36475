//! Jobs of every type as one type, for the queue and for the way to a worker.

use serde::{Deserialize, Serialize};

use crate::gaps::GapJob;
use crate::growth::Sample;
use crate::profile::ProfileJob;
use crate::{Block, Export, Job, SurveyJob, TermsJob};

/// A job that an [`AnyJob`] can hold.
pub trait Queued: Job + Into<AnyJob> {
    /// `None` for the output of another type of job.
    fn output(any: AnyOutput) -> Option<Self::Output>;
}

macro_rules! jobs {
    ($($job:ident),*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum AnyJob {
            $($job($job),)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyOutput {
            $($job(<$job as Job>::Output),)*
        }

        impl AnyJob {
            pub fn is_light(&self) -> bool {
                match self { $(Self::$job(job) => job.is_light(),)* }
            }

            pub fn slices(&self) -> u64 {
                match self { $(Self::$job(job) => job.slices(),)* }
            }

            pub fn run(&self, slice: u64) -> AnyOutput {
                match self { $(Self::$job(job) => AnyOutput::$job(job.run(slice)),)* }
            }
        }

        $(
            impl From<$job> for AnyJob {
                fn from(job: $job) -> Self {
                    Self::$job(job)
                }
            }

            impl Queued for $job {
                fn output(any: AnyOutput) -> Option<Self::Output> {
                    if let AnyOutput::$job(output) = any { Some(output) } else { None }
                }
            }
        )*
    };
}

jobs!(SurveyJob, ProfileJob, TermsJob, Sample, GapJob, Block, Export);
