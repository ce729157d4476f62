Version: 1
ResourceType: {From: aws_sqs_queue_policy, To: AWS::SQS::QueueInlinePolicy}
Properties:
  queue_url: Queue
  policy: {To: PolicyDocument, Handler: json_load}
Attributes:
  id: {Value: ref()}
Checked: {Against: requests}
