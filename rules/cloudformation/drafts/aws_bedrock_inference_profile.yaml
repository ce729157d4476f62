Version: 1
Draft: true
ResourceType: {From: aws_bedrock_inference_profile, To: AWS::Bedrock::ApplicationInferenceProfile}
Properties:
  description: Description
  model_source:
    To: ModelSource
    Type: Map
    Schema:
      copy_from: CopyFrom
  name: InferenceProfileName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: InferenceProfileArn
  created_at: CreatedAt
  id: {Value: 'att("InferenceProfileId")'}
  status: Status
  type: Type
  updated_at: UpdatedAt
