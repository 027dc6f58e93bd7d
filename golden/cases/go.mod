// Fences generated Go off from the repository's own module.
module github.com/discogen/discogen/golden/cases
