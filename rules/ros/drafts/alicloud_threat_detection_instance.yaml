Version: 1
Draft: true
ResourceType: {From: alicloud_threat_detection_instance, To: ALIYUN::ThreatDetection::Instance}
Properties:
  buy_number: BuyNumber
  container_image_scan: ContainerImageScan
  container_image_scan_new: ContainerImageScanNew
  honeypot: Honeypot
  honeypot_switch: HoneypotSwitch
  modify_type: ModifyType
  payment_type: PaymentType
  period: Period
  rasp_count: RaspCount
  renew_period: RenewPeriod
  renewal_period_unit: RenewalPeriodUnit
  renewal_status: RenewalStatus
  sas_anti_ransomware: SasAntiRansomware
  sas_cspm: SasCspm
  sas_cspm_switch: SasCspmSwitch
  sas_sc: SasSc
  sas_sdk: SasSdk
  sas_sdk_switch: SasSdkSwitch
  sas_sls_storage: SasSlsStorage
  sas_webguard_boolean: SasWebguardBoolean
  sas_webguard_order_num: SasWebguardOrderNum
  threat_analysis: ThreatAnalysis
  threat_analysis_switch: ThreatAnalysisSwitch
  v_core: VCore
  version_code: VersionCode
  vul_count: VulCount
  vul_switch: VulSwitch
Attributes:
  create_time: CreateTime
  honeypot_switch: HoneypotSwitch
  id: InstanceId
  renew_period: RenewPeriod
  renewal_period_unit: RenewalPeriodUnit
  renewal_status: RenewalStatus
  sas_cspm_switch: SasCspmSwitch
  sas_sdk_switch: SasSdkSwitch
  sas_webguard_boolean: SasWebguardBoolean
  threat_analysis_switch: ThreatAnalysisSwitch
  vul_switch: VulSwitch
# Unmapped: post_paid_flag, post_paid_host_auto_bind, post_paid_host_auto_bind_version, post_pay_module_switch, post_pay_module_switch_obj, subscription_type, threat_analysis_flow, threat_analysis_sls_storage, threat_analysis_switch1
