Version: 1
Draft: true
ResourceType: {From: aws_guardduty_threatintelset, To: AWS::GuardDuty::ThreatIntelSet}
Properties:
  activate: Activate
  detector_id: DetectorId
  format: Format
  location: Location
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
