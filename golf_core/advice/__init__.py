"""The exact search, its kernels, and the coach that runs it."""
