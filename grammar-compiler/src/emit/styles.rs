//! The `Style` enum and the paints.

use highlight_runtime::{Attributes, Color, Kind, Look};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::ident::{self, Names};
use super::{layout, literal, surface};
use crate::model::{Paint, Palette};

/// The variant for each style.
fn variants(palette: &Palette) -> Vec<Ident> {
    let mut names = Names::default();
    palette.styles.iter().map(|(name, _)| names.ident(ident::camel(&name.replace('#', "rgb ")))).collect()
}

/// The constant for each paint: its style's name, and its kind's too if the style has several.
pub(super) fn paint_names(palette: &Palette, names: &mut Names) -> Vec<Ident> {
    let mut kind_counts = vec![0; palette.styles.len()];
    palette.paints.iter().for_each(|&(style, _)| kind_counts[style] += 1);
    let name = |&(style, kind): &(usize, _)| {
        let name = palette.styles[style].0.replace('#', "rgb ").replace("Alt", " alt");
        names.ident(ident::screaming(&if kind_counts[style] > 1 { format!("{name} {kind}") } else { name }))
    };
    palette.paints.iter().map(name).collect()
}

/// `Style`.
pub(super) fn style_enum(palette: &Palette) -> TokenStream {
    let variants = variants(palette);
    let default = &variants[0];
    // Style names come from each format's fixed vocabulary, never from free text, so they are safe in docs.
    let declarations = variants.iter().zip(&palette.styles).map(|(variant, (name, _))| {
        let (doc, attribute) = (format!(" `{name}`"), (variant == default).then(|| quote!(#[default])));
        quote!(#[doc = #doc] #attribute #variant)
    });
    let (unused, blank) = (surface::allow_unused(), layout::blank());
    quote! {
        /// The grammar's own styles.
        #[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
        pub enum Style { #(#declarations,)* }
        #blank
        #unused
        impl Style {
            /// The style of bytes that are in no token.
            pub const DEFAULT: Self = Self::#default;
            #blank
            /// The style's name, as the editor spells it.
            #[must_use]
            pub const fn name(self) -> &'static str { STYLES[self as usize].name() }
        }
        #blank
        impl From<Style> for AnyStyle<'static> {
            #[inline]
            fn from(style: Style) -> Self { STYLES[style as usize] }
        }
    }
}

/// `impl Grammar`, by which the runtime gets from a token's paint to its style.
pub(super) fn grammar_impl(palette: &Palette) -> TokenStream {
    let erased = palette.styles.iter().map(|(name, own)| {
        let (name, own) = (literal::string(name), literal::option(own.map(look)));
        quote!(AnyStyle::new(#name, #own))
    });
    let (count, blank) = (literal::number(palette.styles.len()), layout::blank());
    let resolve = palette.has_wide_paints().then(|| {
        quote! {
            #blank
            #[inline]
            fn resolve(scanner: &Scanner<'_>, index: usize, paint: Paint) -> (Style, Kind) {
                PAINTS.get(scanner.paint_number(index, paint)).copied().unwrap_or_default()
            }
        }
    });
    quote! {
        static STYLES: [AnyStyle<'static>; #count] = [#(#erased),*];
        #blank
        impl highlight_runtime::Grammar for Grammar {
            type Style = Style;
            type Carried = Carried;
            type Scanner<'t> = Scanner<'t>;
            const PAINTS: &'static [(Style, Kind)] = PAINTS;
            #blank
            #[inline]
            fn erase(style: Style) -> &'static AnyStyle<'static> { &STYLES[style as usize] }
            #blank
            fn fill(scanner: &mut Scanner<'_>) -> bool { fill(scanner) }
            #resolve
        }
    }
}

/// The table of paints, and a constant for each that is used. `names` says which are.
pub(super) fn paints(palette: &Palette, names: &[(Ident, bool)]) -> TokenStream {
    let variants = variants(palette);
    let pairs: Vec<_> = palette.paints.iter().map(|&(style, of)| (&variants[style], kind(of))).collect();
    let entries = pairs.iter().map(|(style, kind)| quote!((Style::#style, #kind)));
    let table = quote!(const PAINTS: &[(Style, Kind)] = &[#(#entries),*];);

    let (mut constants, mut wide) = (TokenStream::new(), TokenStream::new());
    for (number, ((name, is_used), (style, kind))) in (0..).zip(names.iter().zip(&pairs)) {
        if *is_used && palette.is_wide(Paint(number)) {
            // Searching for each of thousands would hold up the user's build.
            let number = literal::number(number.into());
            wide.extend(quote!(const #name: WidePaint = WidePaint(#number);));
        } else if *is_used {
            constants.extend(quote!(const #name: Paint = paint(Style::#style, #kind);));
        }
    }
    if constants.is_empty() {
        return layout::spaced([table, wide]);
    }
    let why = layout::comment("A paint is an index into `PAINTS`. This finds it while the crate compiles.");
    let search = quote! {
        #why
        const fn paint(style: Style, kind: Kind) -> Paint {
            let mut index = 0;
            loop {
                let entry = PAINTS[index as usize];
                if entry.0 as usize == style as usize && entry.1 as usize == kind as usize {
                    return Paint(index);
                }
                index += 1;
            }
        }
    };
    layout::spaced([table, constants, wide, search])
}

/// What the interface needs of `highlight_runtime`.
pub(super) fn imports(palette: &Palette) -> Vec<&'static str> {
    let looks = || palette.styles.iter().filter_map(|style| style.1);
    let needed = [
        ("AnyStyle", true),
        ("Attributes", looks().any(|look| look.attributes != Attributes::NONE)),
        ("Color", looks().any(|look| look.foreground.or(look.background).is_some())),
        ("Kind", true),
        ("Language", true),
        ("Look", looks().next().is_some()),
    ];
    needed.into_iter().filter_map(|(name, needed)| needed.then_some(name)).collect()
}

/// `Kind::Comment`.
pub(crate) fn kind(kind: Kind) -> TokenStream {
    let variant = format_ident!("{}", format!("{kind:?}"));
    quote!(Kind::#variant)
}

/// An expression for a look, which needs `Look`, `Color` and `Attributes` in scope.
pub(crate) fn look(look: Look) -> TokenStream {
    let (foreground, background) =
        (look.foreground.map(color).into_iter(), look.background.map(color).into_iter());
    let attributes = attributes(look.attributes);
    quote!(Look::PLAIN #(.color(#foreground))* #(.on(#background))* #(.with(#attributes))*)
}

/// `Attributes::BOLD` and so on, for each in the set.
pub(crate) fn attributes(set: Attributes) -> Vec<TokenStream> {
    let all = [
        (Attributes::BOLD, quote!(BOLD)),
        (Attributes::ITALIC, quote!(ITALIC)),
        (Attributes::UNDERLINE, quote!(UNDERLINE)),
        (Attributes::REVERSE, quote!(REVERSE)),
        (Attributes::BLINK, quote!(BLINK)),
        (Attributes::STRIKETHROUGH, quote!(STRIKETHROUGH)),
    ];
    all.into_iter().filter(|each| set.contains(each.0)).map(|(_, name)| quote!(Attributes::#name)).collect()
}

pub(crate) fn color(color: Color) -> TokenStream {
    match color {
        Color::Palette(index) => {
            let index = literal::number(index.into());
            quote!(Color::Palette(#index))
        }
        Color::Rgb(red, green, blue) => {
            let channels = [red, green, blue].map(literal::hex);
            quote!(Color::Rgb(#(#channels),*))
        }
    }
}
