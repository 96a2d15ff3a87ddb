/// The ways of playing that the network tells apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Style {
    /// As the network itself does.
    #[default]
    Network,
    /// By Club's rules of thumb.
    #[cfg(feature = "training")]
    Club,
    /// Soundly, but with no conventions, signals or inference.
    Stranger,
}
