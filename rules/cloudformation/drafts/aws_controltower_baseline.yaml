Version: 1
Draft: true
ResourceType: {From: aws_controltower_baseline, To: AWS::ControlTower::EnabledBaseline}
Properties:
  baseline_identifier: BaselineIdentifier
  baseline_version: BaselineVersion
  parameters:
    To: Parameters
    Type: List
    Schema:
      key: Key
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_identifier: TargetIdentifier
# Unmapped: parameters.value
