Version: 1
Draft: true
ResourceType: {From: aws_guardduty_publishing_destination, To: AWS::GuardDuty::PublishingDestination}
Properties:
  destination_type: DestinationType
  detector_id: DetectorId
  tags: {To: Tags, Handler: tags_dict_to_list}
# Unmapped: destination_arn, kms_key_arn
