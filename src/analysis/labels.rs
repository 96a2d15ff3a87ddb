/// The words with which a text is written, in the player's language.
pub struct Labels {
    pub title: String,
    pub widow: String,
    pub stock: String,
    pub dealer: String,
    pub play: String,
    pub discard: String,
    pub take: String,
}
