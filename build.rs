fn main() {
    // Migrations are embedded, and cargo wouldn't notice a new one.
    println!("cargo::rerun-if-changed=migrations");
}
