mod palettes;
mod properties;
mod typed;
