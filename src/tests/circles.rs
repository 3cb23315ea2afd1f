//! No file needs another that needs it, however far round.
//!
//! A file needs those that define what it names, whichever `pub use` the name came through.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::Visit;
use syn::{Attribute, Item, ItemUse, UseTree, Visibility};

/// The words of a path, such as `["odds", "Meter"]`.
type Words = Vec<String>;

/// Each file, with those that it needs.
type Graph<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

/// What one file says, apart from its tests.
#[derive(Default)]
struct Module {
    file: String,
    children: Vec<String>,
    /// The path behind each name that a `use` brings in.
    imports: BTreeMap<String, Words>,
    /// Every path in its code and its private imports. A macro's is its name with the `!`.
    paths: Vec<Words>,
    /// The macros that it defines, each with its `!`.
    macros: Vec<String>,
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let list = attribute.meta.require_list();
    list.is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// Each name that a `use` brings in, with its whole path.
fn names_in(tree: &UseTree, before: &[String]) -> Vec<(String, Words)> {
    let path_to = |word: &syn::Ident| {
        let mut path = before.to_vec();
        if word != "self" || before.is_empty() {
            path.push(word.to_string());
        }
        path
    };
    match tree {
        UseTree::Path(step) => names_in(&step.tree, &path_to(&step.ident)),
        UseTree::Group(group) => {
            let trees = group.items.iter();
            trees.flat_map(|tree| names_in(tree, before)).collect()
        }
        UseTree::Name(name) => {
            let path = path_to(&name.ident);
            vec![(path.last().unwrap().clone(), path)]
        }
        UseTree::Rename(name) => vec![(name.rename.to_string(), path_to(&name.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), before.to_vec())],
    }
}

fn is_sign(token: Option<&TokenTree>, sign: char) -> bool {
    matches!(token, Some(TokenTree::Punct(found)) if found.as_char() == sign)
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_sign(Some(second), ':'))
}

/// Reads tokens and not syntax, since the paths in a macro's arguments count too.
fn paths_in(code: TokenStream, paths: &mut Vec<Words>) {
    let tokens: Vec<_> = code.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let word = match token {
            TokenTree::Ident(word) => word.to_string(),
            TokenTree::Group(group) => {
                paths_in(group.stream(), paths);
                continue;
            }
            _ => continue,
        };
        let back = |by: usize| tokens.get(at.checked_sub(by)?);
        let is_member = is_sign(back(1), '.') && !is_sign(back(2), '.');
        if at >= 2 && starts_with_colons(&tokens[at - 2..]) {
            if let Some(TokenTree::Ident(_)) = back(3) {
                paths.last_mut().unwrap().push(word);
            }
        } else if is_sign(tokens.get(at + 1), '!') && !is_sign(tokens.get(at + 2), '=') {
            paths.push(vec![format!("{word}!")]);
        } else if !is_member {
            paths.push(vec![word]);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for (name, path) in names_in(&item.tree, &[]) {
            if matches!(item.vis, Visibility::Inherited) {
                self.paths.push(path.clone());
            }
            self.imports.insert(name, path);
        }
    }
}

impl Module {
    fn read(file: String, code: &str) -> Self {
        let mut module = Self {
            file,
            ..Self::default()
        };
        for item in syn::parse_file(code).unwrap().items {
            if attributes(&item).iter().any(is_for_tests) {
                continue;
            }
            module.visit_item(&item);
            match &item {
                Item::Use(_) => continue,
                Item::Mod(child) => {
                    assert!(child.content.is_none(), "{} holds a module", module.file);
                    module.children.push(child.ident.to_string());
                    continue;
                }
                Item::Macro(item) => module
                    .macros
                    .extend(item.ident.iter().map(|name| format!("{name}!"))),
                _ => {}
            }
            paths_in(item.into_token_stream(), &mut module.paths);
        }
        module
    }
}

/// Every module, by its path from the crate's root.
struct Tree(BTreeMap<Words, Module>);

enum Found {
    Module(Words),
    /// Something that this module defines.
    ItemOf(Words),
}

impl Tree {
    fn read(code_of: impl Fn(&str) -> Option<String>) -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![Words::new()];
        while let Some(path) = unread.pop() {
            let files = match path.join("/").as_str() {
                "" => vec!["lib.rs".to_owned()],
                stem => vec![format!("{stem}.rs"), format!("{stem}/mod.rs")],
            };
            let module = files
                .into_iter()
                .find_map(|file| code_of(&file).map(|code| Module::read(file, &code)))
                .unwrap();
            for child in &module.children {
                unread.push([path.clone(), vec![child.clone()]].concat());
            }
            modules.insert(path, module);
        }
        Self(modules)
    }

    /// What a path means in the module `from`. `None` for another crate's, and for a local name.
    fn find(&self, from: &Words, path: &[String], must_be_module: bool) -> Option<Found> {
        let mut here = from.clone();
        for (at, word) in path.iter().enumerate() {
            let module = &self.0[&here];
            let leads_on = must_be_module || at + 1 < path.len();
            // A function may have its module's name.
            let import = module.imports.get(word);
            let is_child = module.children.contains(word) && (leads_on || import.is_none());
            match (word.as_str(), import) {
                ("crate", _) => here.clear(),
                ("self", _) => {}
                ("super", _) => here.truncate(here.len() - 1),
                _ if is_child => here.push(word.clone()),
                // As in `use tracing;`.
                (_, Some(import)) if import[0] == *word && !module.children.contains(word) => {
                    return None;
                }
                (_, Some(import)) => match self.find(&here, import, leads_on)? {
                    Found::Module(path) => here = path,
                    item => return Some(item),
                },
                (_, None) if at == 0 => return None,
                (_, None) => return Some(Found::ItemOf(here)),
            }
        }
        Some(Found::Module(here))
    }

    fn file_that_defines(&self, from: &Words, path: &Words) -> Option<&str> {
        let mut modules = self.0.values();
        if let Some(module) = modules.find(|module| module.macros.contains(&path[0])) {
            return Some(&module.file);
        }
        match self.find(from, path, false)? {
            Found::ItemOf(module) => Some(&self.0[&module].file),
            Found::Module(_) => None,
        }
    }

    fn graph(&self) -> Graph<'_> {
        let mut graph = Graph::new();
        for (from, module) in &self.0 {
            if let Some(glob) = module.imports.get("*") {
                let is_followed = !matches!(self.find(from, glob, true), Some(Found::Module(_)));
                assert!(is_followed, "{} hides its imports in a `*`", module.file);
            }
            let paths: BTreeSet<_> = module.paths.iter().collect();
            let needed = paths
                .into_iter()
                .filter_map(|path| self.file_that_defines(from, path))
                .filter(|&file| file != module.file);
            graph.insert(&module.file, needed.collect());
        }
        graph
    }
}

fn reached_from<'a>(file: &'a str, graph: &Graph<'a>) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    let mut unvisited = vec![file];
    while let Some(file) = unvisited.pop() {
        unvisited.extend(graph[file].iter().filter(|&&next| reached.insert(next)));
    }
    reached
}

/// The groups in which every file leads to every other, each with the imports that stay inside it.
fn circles<'a>(graph: &Graph<'a>) -> BTreeSet<Graph<'a>> {
    let reached: Graph = graph
        .keys()
        .map(|&file| (file, reached_from(file, graph)))
        .collect();
    let mut circles = BTreeSet::new();
    for (file, others) in &reached {
        let mut group = others.clone();
        group.retain(|other| reached[other].contains(file));
        if !group.is_empty() {
            let members = group.iter();
            circles.insert(members.map(|&each| (each, &graph[each] & &group)).collect());
        }
    }
    circles
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let tree = Tree::read(|file| std::fs::read_to_string(root.join(file)).ok());
    let found = circles(&tree.graph());
    assert!(found.is_empty(), "{found:#?}");
}

fn circles_among(files: &[(&str, &str)]) -> Vec<String> {
    let tree = Tree::read(|wanted| {
        let (_, code) = files.iter().find(|(file, _)| *file == wanted)?;
        Some((*code).to_owned())
    });
    circles(&tree.graph())
        .into_iter()
        .map(|circle| circle.into_keys().collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn a_circle_is_found_across_folders() {
    let files = [
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "pub mod x;"),
        ("a/x.rs", "use crate::b::{self, y}; pub struct X(y::Y);"),
        ("b/mod.rs", "pub mod y;"),
        ("b/y.rs", "fn f() { vec![super::super::a::x::X::new()]; }"),
    ];
    assert_eq!(circles_among(&files), ["a/x.rs b/y.rs"]);
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let files = [
        ("lib.rs", "mod x; mod y; pub use x::x; pub use y::Y as Z;"),
        ("x.rs", "use super::Z;"),
        ("y.rs", "use crate::x;  fn f() { x() }"),
    ];
    assert_eq!(circles_among(&files), ["x.rs y.rs"]);
}

#[test]
fn an_index_that_defines_something_is_a_file_like_any_other() {
    let files = [
        ("lib.rs", "mod x; pub use x::X; pub struct Whole(X);"),
        ("x.rs", "use super::Whole;"),
    ];
    assert_eq!(circles_among(&files), ["lib.rs x.rs"]);
}

#[test]
fn re_exports_and_tests_make_no_circle() {
    let files = [
        ("lib.rs", "mod x; mod y; pub use x::X; pub struct Shared;"),
        ("x.rs", "use super::{Shared, y::Y};"),
        ("y.rs", "#[cfg(test)] mod tests { use crate::X; }"),
    ];
    assert!(circles_among(&files).is_empty());
}
