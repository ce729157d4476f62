Version: 1
Draft: true
ResourceType: {From: aws_guardduty_filter, To: AWS::GuardDuty::Filter}
Properties:
  action: Action
  description: Description
  detector_id: DetectorId
  name: Name
  rank: Rank
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: finding_criteria
