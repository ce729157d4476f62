Version: 1
Draft: true
ResourceType: {From: aws_evidently_feature, To: AWS::Evidently::Feature}
Properties:
  default_variation: DefaultVariation
  description: Description
  evaluation_strategy: EvaluationStrategy
  name: Name
  project: Project
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: '"${self.name}:${self.project}"'}
# Unmapped: entity_overrides, variations
