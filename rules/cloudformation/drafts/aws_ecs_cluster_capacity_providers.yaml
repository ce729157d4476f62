Version: 1
Draft: true
ResourceType: {From: aws_ecs_cluster_capacity_providers, To: AWS::ECS::ClusterCapacityProviderAssociations}
Properties:
  capacity_providers: CapacityProviders
  default_capacity_provider_strategy:
    To: DefaultCapacityProviderStrategy
    Type: List
    Schema:
      base: Base
      capacity_provider: CapacityProvider
      weight: Weight
# Unmapped: cluster_name
