//! The `Style` of a grammar whose tokens can carry their looks in VS Code themes.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{layout, literal, surface};
use crate::model::Palette;

/// What a format says of the looks. Its `Scanner` must have a method `looks`, from a place in the batch.
pub(crate) struct Looks {
    /// The unsigned type that holds them.
    pub(crate) integer: Ident,
    /// Each theme's id, and the widths of its three indices.
    pub(crate) layouts: Vec<(String, [u8; 3])>,
}

/// The struct that the module exports as `Style` in place of the enum, and the `Grammar` that gives it.
pub(super) fn style_struct(palette: &Palette, Looks { integer, layouts }: &Looks) -> TokenStream {
    let bits = if integer == "u128" { quote!(style.looks) } else { quote!(style.looks.into()) };
    let (count, unused, blank) =
        (literal::number(palette.styles.len()), surface::allow_unused(), layout::blank());
    let names = palette.styles.iter().map(|(name, _)| literal::string(name));
    let (styles, with_bits, theme_items);
    if layouts.is_empty() {
        styles = quote!(static STYLES: [AnyStyle<'static>; #count] = [#(AnyStyle::new(#names, None)),*];);
        (with_bits, theme_items) = Default::default();
    } else {
        let note = layout::comment("How each theme's indices lie in the looks, from the lowest bit up.");
        let layouts = layouts.iter().map(|(id, widths)| {
            let (id, widths) = (literal::string(id), widths.map(|width| literal::number(width.into())));
            quote!(ThemeLayout { id: #id, widths: [#(#widths),*] })
        });
        styles = quote! {
            #note
            const THEMES: &[ThemeLayout] = &[#(#layouts),*];
            #blank
            static STYLES: [AnyStyle<'static>; #count] =
                [#(AnyStyle::with_themes(&ThemedStyle { name: #names, themes: THEMES })),*];
        };
        with_bits = quote!(.with_theme_bits(ThemeBits::new(#bits)));
        theme_items = quote! {
            const HAS_THEMES: bool = true;
            #blank
            #[inline]
            fn theme_bits(style: StyleWithLooks) -> ThemeBits { ThemeBits::new(#bits) }
        };
    }
    quote! {
        /// One of the grammar's styles, with its look in each theme that the grammar was compiled with.
        #[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
        pub struct StyleWithLooks { style: Style, looks: #integer }
        #blank
        #unused
        impl StyleWithLooks {
            /// The style of bytes that are in no token.
            pub const DEFAULT: Self = Self { style: Style::DEFAULT, looks: 0 };
            #blank
            /// The style's name.
            #[must_use]
            pub const fn name(self) -> &'static str { self.style.name() }
        }
        #blank
        impl From<StyleWithLooks> for AnyStyle<'static> {
            #[inline]
            fn from(style: StyleWithLooks) -> Self {
                AnyStyle::from(style.style) #with_bits
            }
        }
        #blank
        #styles
        #blank
        impl highlight_runtime::Grammar for Grammar {
            type Style = StyleWithLooks;
            type Carried = Carried;
            type Scanner<'t> = Scanner<'t>;
            const PAINTS: &'static [(StyleWithLooks, Kind)] = &[];
            #theme_items
            #blank
            #[inline]
            fn erase(style: StyleWithLooks) -> &'static AnyStyle<'static> { &STYLES[style.style as usize] }
            #blank
            #[inline]
            fn resolve(scanner: &Scanner<'_>, index: usize, paint: Paint) -> (StyleWithLooks, Kind) {
                let (style, kind) = PAINTS.get(usize::from(paint.0)).copied().unwrap_or_default();
                (StyleWithLooks { style, looks: scanner.looks(index) }, kind)
            }
            #blank
            fn fill(scanner: &mut Scanner<'_>) -> bool { fill(scanner) }
        }
    }
}
