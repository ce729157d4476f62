Version: 1
Draft: true
ResourceType: {From: aws_pinpoint_event_stream, To: AWS::Pinpoint::EventStream}
Properties:
  application_id: ApplicationId
  destination_stream_arn: DestinationStreamArn
  role_arn: RoleArn
Attributes:
  id: {Value: 'self.application_id'}
