"""The models of the extra `plainword[deep]`: where they are, and how they are fetched and run."""
