preprocessor_dep = graph_dep
