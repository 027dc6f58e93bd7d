package infer

import "github.com/discogen/discogen/gen/internal/model"

// nameTypes names every object and enum, then the enums' constants, and adds them to the module.
func (b *builder) nameTypes() {
	claims := make([]claim, 0, len(b.types))
	names := make(map[string]string, len(b.types)) // of the current types, by key
	var kept []*typeNode
	for _, node := range b.types {
		if node.schema != nil && len(node.object.Fields) == 0 { // overrides left none
			for _, use := range node.uses {
				*use = emptyObject()
			}
			continue
		}
		node.grant = func(name string) {
			b.addType(node, name)
			if !node.former {
				names[node.key] = name
			}
		}
		claims, kept = append(claims, node.claim), append(kept, node)
	}
	b.settle(b.names, claims)
	for _, node := range kept {
		if name := names[node.currentKey]; name != "" && (node.former || b.isFormerModule()) {
			node.setLineage(renamed(name, b.moduleName.current+"."+name))
		}
	}
	for _, enum := range b.module.Enums {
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

func (node *typeNode) setLineage(lineage model.Lineage) {
	if node.enum != nil {
		node.enum.Lineage = lineage
	} else {
		node.object.Lineage = lineage
	}
}
