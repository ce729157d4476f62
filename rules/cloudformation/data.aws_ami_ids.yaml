Version: 1
ResourceType: {From: data.aws_ami_ids, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeImages], On: '"*"'}
Constants: {Service: ec2, Operation: describe_images, Select: Images, Many: true}
Properties:
  owners: Parameters.Owners
  executable_users: Parameters.ExecutableUsers
  include_deprecated: {To: Parameters.IncludeDeprecated, Default: false}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
  name_regex: {To: Where, Value: '[{Path = "Name", Matches = pattern(value)}]'}
  sort_ascending: {Harmless: it chooses how the answer is sorted}
Set:
  # Unfiltered, an owner's images may not fit into the function's memory at once.
  Parameters.MaxResults: 'given(self.filter) ? null : 1000'
Attributes:
  ids: {Value: 'found_list(self.sort_ascending == true ? "sort_by(@, &CreationDate)[].ImageId" : "reverse(sort_by(@, &CreationDate))[].ImageId")'}
