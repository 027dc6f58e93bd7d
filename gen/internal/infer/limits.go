package infer

import "fmt"

// Each path to a schema has a type of its own, so a small document can ask for any amount. The largest
// real resource has about 2,000 types, 16 deep, and the largest module 25,000 members with 4 MiB of text.
const (
	maxTypes     = 20_000 // of one resource or function
	maxTypeDepth = 64
	maxMembers   = 500_000   // the fields and enum values of a module
	maxText      = 128 << 20 // the bytes of their names and descriptions, and of its types'
	// maxFileStem leaves room in a file's name, of 255 bytes, for underscores and an ending.
	maxFileStem = 150
)

const untypeAdvice = "give a field `type: any` in an override"

// size is how much of a module has been made.
type size struct{ members, text int }

// refuse stops the build. The first reason stays.
func (b *builder) refuse(format string, args ...any) {
	if b.err == nil {
		b.err = fmt.Errorf(format, args...)
	}
}

func (b *builder) countType(at place) {
	switch at.tree.size++; {
	case at.tree.size > maxTypes:
		b.refuse("%s needs more than the limit of %d nested types: %s", at.tree.name, maxTypes, untypeAdvice)
	case at.depth > maxTypeDepth:
		b.refuse("%s nests its types deeper than the limit of %d levels: %s", at.tree.name, maxTypeDepth, untypeAdvice)
	}
}

func (b *builder) countMember(texts ...string) {
	if b.size.members++; b.size.members > maxMembers {
		b.refuse("the module needs more than the limit of %d fields and enum values: exclude a resource, or %s", maxMembers, untypeAdvice)
	}
	b.countText(texts...)
}

func (b *builder) countText(texts ...string) {
	for _, text := range texts {
		b.size.text += len(text)
	}
	if b.size.text > maxText {
		b.refuse("the module needs more than the limit of %d MiB of names and descriptions: exclude a resource, or %s", maxText>>20, untypeAdvice)
	}
}

func (b *builder) checkLength(key, name string) {
	if len(name) > maxFileStem {
		b.refuse("%s would be named %s, which is over the limit of %d letters: give it a name in an override", key, name, maxFileStem)
	}
}
