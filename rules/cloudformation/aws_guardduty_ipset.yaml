Version: 1
ResourceType: {From: aws_guardduty_ipset, To: AWS::GuardDuty::IPSet}
Properties:
  name: Name
  detector_id: DetectorId
  format: Format
  location: Location
  activate: Activate
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${self.detector_id}:${att("Id")}"'}
  arn: {Value: '"arn:${partition}:guardduty:${region}:${account}:detector/${self.detector_id}/ipset/${att("Id")}"'}
  ip_set_id: Id
