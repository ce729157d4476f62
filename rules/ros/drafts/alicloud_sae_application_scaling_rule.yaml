Version: 1
Draft: true
ResourceType: {From: alicloud_sae_application_scaling_rule, To: ALIYUN::SAE::ApplicationScalingRule}
Properties:
  app_id: AppId
  min_ready_instance_ratio: MinReadyInstanceRatio
  min_ready_instances: MinReadyInstances
  scaling_rule_enable: ScalingRuleEnable
  scaling_rule_name: ScalingRuleName
  scaling_rule_type: ScalingRuleType
# Unmapped: scaling_rule_metric, scaling_rule_timer
