Version: 1
ResourceType: {From: aws_ce_cost_category, To: AWS::CE::CostCategory}
Properties:
  name: Name
  rule_version: RuleVersion
  default_value: DefaultValue
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  Rules: >-
    jsonencode([for r in self.rule : {for k, v in {Value = r.value, Type = r.type, InheritedValue = one([for i in r.inherited_value :
    {for n, x in {DimensionName = i.dimension_name, DimensionKey = i.dimension_key} : n => x if given(x)}]), Rule = one([for e in
    r.rule : one(flatten([[for k, blocks in {Dimensions = e.dimension, Tags = e.tags, CostCategories = e.cost_category} : [for b in
    blocks : {(k) = {for n, v in {Key = b.key, Values = b.values, MatchOptions = b.match_options} : n => v if given(v)}}]], [for op,
    terms in {And = e.and, Or = e.or} : {(op) = flatten([for t in terms : [for k, blocks in {Dimensions = t.dimension, Tags = t.tags,
    CostCategories = t.cost_category} : [for b in blocks : {(k) = {for n, v in {Key = b.key, Values = b.values, MatchOptions =
    b.match_options} : n => v if given(v)}}]]])} if given(terms)]]))])} : k => v if given(v)}])
Attributes:
  id: {Value: ref()}
  arn: {Value: ref()}
  effective_start: EffectiveStart
Checked: {Against: requests}
