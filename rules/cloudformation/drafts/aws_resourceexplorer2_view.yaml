Version: 1
Draft: true
ResourceType: {From: aws_resourceexplorer2_view, To: AWS::ResourceExplorer2::View}
Properties:
  filters:
    To: Filters
    Type: Map
    Schema:
      filter_string: FilterString
  included_property:
    To: IncludedProperties
    Type: List
    Schema:
      name: Name
  name: ViewName
  scope: Scope
  tags: Tags
Attributes:
  arn: ViewArn
  id: {Value: ref()}
# Unmapped: default_view
