#[macro_use]
mod answer;
mod notation;
mod odds;
