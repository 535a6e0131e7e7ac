//! The stacks of scopes that a TextMate grammar gives to text.

use std::fmt;
use std::rc::Rc;

/// A stack of scopes. It is cheap to clone, and shares its lower part with the stack that it was made from.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScopeStack(Option<Rc<(Box<str>, Self)>>);

impl ScopeStack {
    /// This stack with one more scope on top.
    pub(crate) fn with(&self, scope: &str) -> Self {
        Self(Some(Rc::new((scope.into(), self.clone()))))
    }

    /// The scopes, innermost first.
    pub(crate) fn outwards(&self) -> impl Iterator<Item = &str> + Clone {
        std::iter::successors(self.0.as_deref(), |(_, below)| below.0.as_deref()).map(|(scope, _)| &**scope)
    }

    /// The scopes, outermost first.
    pub(crate) fn to_vec(&self) -> Vec<&str> {
        let mut scopes: Vec<&str> = self.outwards().collect();
        scopes.reverse();
        scopes
    }
}

/// The scopes, outermost first, with a space between neighbours.
impl fmt::Display for ScopeStack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.to_vec().join(" "))
    }
}

/// Captured text can make a stack of any height, which the default would drop by recursion.
impl Drop for ScopeStack {
    fn drop(&mut self) {
        let mut top = self.0.take();
        while let Some((_, mut below)) = top.and_then(Rc::into_inner) {
            top = below.0.take();
        }
    }
}
