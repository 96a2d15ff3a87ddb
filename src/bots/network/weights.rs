//! The weights file: a tag, then for each layer a scale and a bias for each output (little-endian `f32`)
//! and a signed byte for each weight, input by input. `training/model.py` writes it.

use super::{Block, CRITIC_BLOCKS, Dense, Inputs, Network, Sparse, TRUNK_BLOCKS, WIDTH};
use crate::bots::BotError;

const TAG: &[u8] = b"tressette-weights-1\n";

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8], BotError> {
        self.0.split_off(..count).ok_or(BotError::BadWeights("the file is cut short"))
    }

    fn numbers<const N: usize>(&mut self) -> Result<[f32; N], BotError> {
        let (words, _) = self.bytes(4 * N)?.as_chunks();
        let numbers = std::array::from_fn(|at| f32::from_le_bytes(words[at]));
        let sane = numbers.iter().all(|number| number.abs() < 1e3);
        sane.then_some(numbers).ok_or(BotError::BadWeights("a number is out of range"))
    }

    fn dense<const N: usize>(&mut self) -> Result<Dense<N>, BotError> {
        let (scale, bias) = (self.numbers()?, self.numbers()?);
        let (pairs, _) = self.bytes(WIDTH * N)?.as_chunks::<N>().0.as_chunks::<2>();
        let weights =
            pairs.iter().map(|rows| std::array::from_fn(|at| rows.each_ref().map(|row| row[at].cast_signed().into())));
        Ok(Dense { weights: weights.collect(), scale, bias })
    }

    fn sparse(&mut self, inputs: usize) -> Result<Sparse, BotError> {
        let (scale, bias) = (self.numbers::<WIDTH>()?, self.numbers()?);
        let (rows, _) = self.bytes(inputs * WIDTH)?.as_chunks::<WIDTH>();
        let weights = rows.iter().map(|row| std::array::from_fn(|at| f32::from(row[at].cast_signed()) * scale[at]));
        Ok(Sparse { weights: weights.collect(), bias })
    }

    fn blocks(&mut self, count: usize) -> Result<Vec<Block>, BotError> {
        let block = |_| Ok(Block { own: self.dense()?, pooled: self.dense()?, out: self.dense()? });
        (0..count).map(block).collect()
    }
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, BotError> {
        let mut file = Reader(bytes.strip_prefix(TAG).ok_or(BotError::BadWeights("it is not a weights file"))?);
        let network = Network {
            suit: file.sparse(Inputs::PER_SUIT)?,
            table: file.sparse(Inputs::OF_TABLE)?,
            trunk: file.blocks(TRUNK_BLOCKS)?,
            head: file.dense()?,
            bridge: file.dense()?,
            hidden: file.sparse(Inputs::HIDDEN_PER_SUIT)?,
            critic: file.blocks(CRITIC_BLOCKS)?,
            critic_head: file.dense()?,
        };
        file.0.is_empty().then_some(network).ok_or(BotError::BadWeights("the file is too long"))
    }
}
