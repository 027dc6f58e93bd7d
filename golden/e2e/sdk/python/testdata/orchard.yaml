api: orchard
module: {name: grove}
