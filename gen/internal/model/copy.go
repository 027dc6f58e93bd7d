package model

// Copies returns an edited, shallow copy of each item, for a target that stores less than the model holds.
func Copies[T any](items []*T, edit func(*T)) []*T {
	if items == nil {
		return nil
	}
	block, edited := make([]T, len(items)), make([]*T, len(items))
	for i, item := range items {
		block[i] = *item
		edited[i] = &block[i]
		edit(edited[i])
	}
	return edited
}
