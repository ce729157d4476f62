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
Attributes:
  arn: Arn
# Unmapped: name_prefix
