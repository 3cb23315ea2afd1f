//! Play through its one entrance, with no Discord.

mod cases;
mod channel;
mod every_command;
mod every_route;
mod forecast;
mod random_evening;
mod random_fight;
mod stored_for_long;
mod two_processes;
