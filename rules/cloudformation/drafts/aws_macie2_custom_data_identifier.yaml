Version: 1
Draft: true
ResourceType: {From: aws_macie2_custom_data_identifier, To: AWS::Macie::CustomDataIdentifier}
Properties:
  description: Description
  ignore_words: IgnoreWords
  keywords: Keywords
  maximum_match_distance: MaximumMatchDistance
  name: Name
  regex: Regex
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  Name: 'given(self.name) ? null : unique_name(first(self.name_prefix, "terraform-"))'
Attributes:
  arn: Arn
  id: {Value: ref()}
# Unmapped: name_prefix
