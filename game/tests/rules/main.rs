mod bots;
mod classic;
mod clock;
mod lobby;
mod mazes;
mod moves;
mod properties;
mod table;
