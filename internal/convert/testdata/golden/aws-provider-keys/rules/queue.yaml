Version: 1
ResourceType: {From: aws_sqs_queue, To: AWS::SQS::Queue}
Properties:
  name: {To: QueueName, Respelled: lower(value)}
  delay_seconds: {To: DelaySeconds, ZeroIsUnset: true}
  deduplication_scope: {To: DeduplicationScope, When: given(self.fifo_queue)}
  receive_wait_time_seconds: {OnDelete: the stack does not wait before it deletes the queue}
Attributes:
  arn: {To: Arn, Warning: this is read twice and said once}
  url: {To: QueueUrl, Warning: nothing reads this}
  name: {Warning: a configured argument is read too}
Cases:
  - {When: 'self.name == "built-in"', Adopts: every account has this queue}
