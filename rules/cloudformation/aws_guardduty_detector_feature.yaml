Version: 1
ResourceType: {From: aws_guardduty_detector_feature}
Properties:
  name: Features.0.Name
  status: Features.0.Status
  additional_configuration: {To: Features.0.AdditionalConfiguration, Type: List, Schema: {name: Name, status: Status}}
Fold:
  - {Into: self.detector_id, Type: aws_guardduty_detector}
