Version: 1
ResourceType: {From: aws_guardduty_threatintelset, To: AWS::GuardDuty::ThreatIntelSet}
Properties:
  name: Name
  detector_id: DetectorId
  format: Format
  location: Location
  activate: Activate
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${self.detector_id}:${att("Id")}"'}
  arn: {Value: '"arn:${partition}:guardduty:${region}:${account}:detector/${self.detector_id}/threatintelset/${att("Id")}"'}
  threat_intel_set_id: Id
