package infer

import (
	"strings"

	"github.com/discogen/discogen/gen/internal/model"
)

// nameTypes names every object and enum, then the enums' constants, and adds them to the module.
func (b *builder) nameTypes() {
	claims := make([]claim, 0, len(b.types))
	current := make(map[string]string, len(b.types))
	for _, node := range b.types {
		if node.schema != nil && len(node.object.Fields) == 0 { // overrides left none
			for _, use := range node.uses {
				*use = emptyObject()
			}
			continue
		}
		node.grant = func(name string) {
			current[node.key] = name
			b.addType(node, name)
		}
		claims = append(claims, node.claim)
	}
	b.settle(b.names, claims)
	for _, object := range b.module.Objects {
		object.Lineage = b.typeLineage(object.Key, current)
	}
	for _, enum := range b.module.Enums {
		enum.Lineage = b.typeLineage(enum.Key, current)
		b.nameConstants(enum)
	}
}

func (b *builder) addType(node *typeNode, name string) {
	for _, use := range node.uses {
		use.Name = name
	}
	if node.enum != nil {
		node.enum.Name = name
		b.module.Enums = append(b.module.Enums, node.enum)
	} else {
		node.object.Name = name
		b.module.Objects = append(b.module.Objects, node.object)
	}
}

// typeLineage points a type that is kept for a former name at the current one.
func (b *builder) typeLineage(key string, names map[string]string) model.Lineage {
	currentKey := withoutFormerNames(key)
	if name := names[currentKey]; name != "" && (currentKey != key || b.isFormerModule()) {
		return renamed(name, b.moduleName.current+"."+name)
	}
	return model.Lineage{}
}

// withoutFormerNames undoes formerKey, wherever in a key it was applied.
func withoutFormerNames(key string) string {
	before, after, found := strings.Cut(key, "@")
	if !found {
		return key
	}
	if end := strings.IndexAny(after, "@/#"); end >= 0 {
		return before + withoutFormerNames(after[end:])
	}
	return before
}
