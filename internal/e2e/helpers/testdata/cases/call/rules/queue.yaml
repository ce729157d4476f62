Version: 1
ResourceType: {From: aws_sqs_queue, To: Custom::Queue}
Helper:
  Kind: call
  Allow:
    - Actions: [sqs:CreateQueue, sqs:SetQueueAttributes, sqs:DeleteQueue]
      On: '"arn:${partition}:sqs:${region}:${account}:${self.name}"'
Constants:
  Service: sqs
  Id: QueueUrl
  Create.Action: CreateQueue
  Update: {Action: SetQueueAttributes, IdParameter: QueueUrl}
  Delete: {Action: DeleteQueue, IdParameter: QueueUrl, Ignore: [AWS.SimpleQueueService.NonExistentQueue]}
Properties:
  name: {To: [Identity, Create.Parameters.QueueName]}
  delay_seconds: {To: [Create.Parameters.Attributes.DelaySeconds, Update.Parameters.Attributes.DelaySeconds]}
Attributes:
  url: {Value: ref()}
