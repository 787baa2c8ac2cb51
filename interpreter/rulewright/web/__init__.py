"""The workbench: a front in the browser. The folder's files are its only state.

`server` starts it behind `guard`. A screen is a module that registers with `frame`, draws with `parts`,
finds its files through `folder`, and leaves whatever may be slow to `background`.
"""
