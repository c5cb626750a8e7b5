tree_dep = preprocessor_dep
