Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_model_card, To: AWS::SageMaker::ModelCard}
Properties:
  model_card_name: ModelCardName
  model_card_status: ModelCardStatus
  security_config:
    To: SecurityConfig
    Type: Map
    Schema:
      kms_key_id: KmsKeyId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  model_card_arn: ModelCardArn
# Unmapped: content
