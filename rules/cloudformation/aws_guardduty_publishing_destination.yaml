Version: 1
ResourceType: {From: aws_guardduty_publishing_destination, To: AWS::GuardDuty::PublishingDestination}
Properties:
  detector_id: DetectorId
  destination_type: {To: DestinationType, Default: S3}
  destination_arn: DestinationProperties.DestinationArn
  kms_key_arn: DestinationProperties.KmsKeyArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${self.detector_id}:${att("Id")}"'}
  destination_id: Id
