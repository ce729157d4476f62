Version: 1
ResourceType: {From: aws_sqs_queue, To: AWS::SQS::Queue}
Properties:
  name: {To: QueueName, Value: '"corp-${value}"'}
  delay_seconds: DelaySeconds
  fifo_queue: {Only: [false], Harmless: standard queues are the default}
  max_message_size: {Unsupported: the platform team sets this}
Constants: {SqsManagedSseEnabled: true}
Checks:
  - {When: self.delay_seconds > 300, Argument: delay_seconds, Warning: long delays need a review}
Attributes:
  id: {Value: ref()}
