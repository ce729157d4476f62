Version: 1
Draft: true
ResourceType: {From: aws_evidently_launch, To: AWS::Evidently::Launch}
Properties:
  description: Description
  groups:
    To: Groups
    Type: List
    Schema:
      description: Description
      feature: Feature
      name: GroupName
      variation: Variation
  name: Name
  project: Project
  randomization_salt: RandomizationSalt
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: metric_monitors, scheduled_splits_config
