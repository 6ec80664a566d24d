//! What happens in a fight, blow by blow.
