package value

import "slices"

// ConcealLike makes v secret wherever like is.
//
// A server may reorder a list, add to it and respell it, so a secret could turn up anywhere in one.
// In a list that holds a secret, a value therefore stays plain only if like has it in plain text too.
func ConcealLike(v, like any) any {
	object, model := AsMap(v), AsMap(like)
	switch {
	case !Contains[Secret](like):
		return v
	case object == nil || model == nil:
		return concealUnvouched(v, []any{like})
	}
	concealed := make(Map, len(object))
	for key, item := range object {
		concealed[key] = ConcealLike(item, model[key])
	}
	return concealed
}

// concealUnvouched conceals all of v but what one of its models has in plain text and none has as a secret.
func concealUnvouched(v any, models []any) any {
	switch {
	case IsSecret(v) || slices.ContainsFunc(models, IsSecret):
		return Conceal(v)
	case IsZero(v):
		return v
	}
	switch v := v.(type) {
	case Map:
		if slices.ContainsFunc(models, func(model any) bool { return AsMap(model) != nil }) {
			concealed := make(Map, len(v))
			for key, item := range v {
				concealed[key] = concealUnvouched(item, under(models, key))
			}
			return concealed
		}
	case []any:
		if items := itemsOf(models); len(items) > 0 {
			concealed := make([]any, len(v))
			for i, own := range counterparts(v, items) {
				concealed[i] = concealUnvouched(v[i], own)
			}
			return concealed
		}
	default:
		if slices.ContainsFunc(models, func(model any) bool { return Text(model) == Text(v) }) {
			return v
		}
	}
	return Conceal(v)
}

// Exposes reports whether v has a value in plain text where like has a secret.
func Exposes(v, like any) bool { return exposes(v, []any{like}) }

func exposes(v any, models []any) bool {
	switch {
	case IsSecret(v) || IsZero(v) || !Contains[Secret](models):
		return false
	case slices.ContainsFunc(models, IsSecret):
		return true
	}
	for key, item := range AsMap(v) {
		if exposes(item, under(models, key)) {
			return true
		}
	}
	for i, own := range counterparts(AsList(v), itemsOf(models)) {
		if exposes(AsList(v)[i], own) {
			return true
		}
	}
	return false
}

func under(models []any, key string) (found []any) {
	for _, model := range models {
		if item := AsMap(model)[key]; item != nil {
			found = append(found, item)
		}
	}
	return found
}

func itemsOf(models []any) (items []any) {
	for _, model := range models {
		items = append(items, AsList(model)...)
	}
	return items
}

// counterparts returns, for each item of a list, the models that it may have come from. Those are the
// ones that it repeats. If there is none, or other items repeat them as well, it may be any.
func counterparts(list, models []any) [][]any {
	found := make([][]any, len(list))
	if slices.EqualFunc(list, models, repeats) {
		for i := range list {
			found[i] = models[i : i+1]
		}
		return found
	}
	repeated, claims := make([][]int, len(list)), make([]int, len(models))
	for i, item := range list {
		for j, model := range models {
			if repeats(item, model) {
				repeated[i] = append(repeated[i], j)
				claims[j]++
			}
		}
	}
	if len(list) != len(models) {
		models = sealOmissible(models)
	}
	for i, own := range repeated {
		if len(own) == 0 || slices.ContainsFunc(own, func(j int) bool { return claims[j] > len(own) }) {
			found[i] = models
			continue
		}
		for _, j := range own {
			found[i] = append(found[i], models[j])
		}
	}
	return found
}

// repeats reports whether v has all that a model has, secret or not, with its lists in any order.
func repeats(v, model any) bool {
	if secret, ok := v.(Secret); ok {
		v = secret.Value
	}
	if IsUnknown(v) || v == nil && IsZero(model) {
		return true
	}
	switch model := model.(type) {
	case Secret:
		return repeats(v, model.Value)
	case Map:
		for key, item := range model {
			if !repeats(AsMap(v)[key], item) {
				return false
			}
		}
		return true
	case []any:
		return slices.EqualFunc(AsList(v), model, repeats) || !slices.ContainsFunc(model, func(wanted any) bool {
			return !slices.ContainsFunc(AsList(v), func(item any) bool { return repeats(item, wanted) })
		})
	}
	return Text(v) == Text(model)
}

// sealOmissible makes a secret of each item that holds a secret flag or zero. A server leaves out false
// and 0, and in a list of another length the provider cannot put them back, so the gap would tell.
func sealOmissible(items []any) []any {
	sealed := slices.Clone(items)
	for i, item := range items {
		if holdsOmissible(item) {
			sealed[i] = Conceal(item)
		}
	}
	return sealed
}

func holdsOmissible(v any) bool {
	if secret, ok := v.(Secret); ok {
		return secret.Value == true || secret.Value == false || secret.Value == 0.0
	}
	for _, item := range AsMap(v) {
		if holdsOmissible(item) {
			return true
		}
	}
	return false
}
