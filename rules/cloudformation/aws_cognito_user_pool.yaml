Version: 1
ResourceType: {From: aws_cognito_user_pool, To: AWS::Cognito::UserPool}
Let:
  mfa: 'first(self.mfa_configuration, "OFF") != "OFF"'
Properties:
  name: UserPoolName
  alias_attributes: AliasAttributes
  username_attributes: UsernameAttributes
  auto_verified_attributes: AutoVerifiedAttributes
  deletion_protection: {To: DeletionProtection, Default: INACTIVE}
  user_pool_tier: UserPoolTier
  mfa_configuration: {To: MfaConfiguration, Default: 'OFF'}
  email_verification_message: EmailVerificationMessage
  email_verification_subject: EmailVerificationSubject
  sms_authentication_message: SmsAuthenticationMessage
  sms_verification_message: SmsVerificationMessage
  username_configuration: {Type: Map, Schema: {case_sensitive: UsernameConfiguration.CaseSensitive}}
  account_recovery_setting:
    Type: Map
    Schema:
      recovery_mechanism: {To: AccountRecoverySetting.RecoveryMechanisms, Type: List, Schema: {name: Name, priority: Priority}}
  admin_create_user_config:
    To: AdminCreateUserConfig
    Type: Map
    Schema:
      allow_admin_create_user_only: AllowAdminCreateUserOnly
      invite_message_template: {To: InviteMessageTemplate, Type: Map, Schema: {email_message: EmailMessage, email_subject: EmailSubject, sms_message: SMSMessage}}
  device_configuration:
    To: DeviceConfiguration
    Type: Map
    Schema:
      challenge_required_on_new_device: {To: ChallengeRequiredOnNewDevice, Default: false}
      device_only_remembered_on_user_prompt: {To: DeviceOnlyRememberedOnUserPrompt, Default: false}
  email_configuration:
    To: EmailConfiguration
    Type: Map
    Schema: {configuration_set: ConfigurationSet, email_sending_account: {To: EmailSendingAccount, Default: COGNITO_DEFAULT}, from_email_address: From, reply_to_email_address: ReplyToEmailAddress, source_arn: SourceArn}
  sms_configuration: {To: SmsConfiguration, Type: Map, Schema: {external_id: ExternalId, sns_caller_arn: SnsCallerArn, sns_region: SnsRegion}}
  lambda_config:
    To: LambdaConfig
    Type: Map
    Schema:
      create_auth_challenge: CreateAuthChallenge
      custom_message: CustomMessage
      define_auth_challenge: DefineAuthChallenge
      post_authentication: PostAuthentication
      post_confirmation: PostConfirmation
      pre_authentication: PreAuthentication
      pre_sign_up: PreSignUp
      pre_token_generation: PreTokenGeneration
      user_migration: UserMigration
      verify_auth_challenge_response: VerifyAuthChallengeResponse
      kms_key_id: KMSKeyID
      custom_email_sender: {To: CustomEmailSender, Type: Map, Schema: {lambda_arn: LambdaArn, lambda_version: LambdaVersion}}
      custom_sms_sender: {To: CustomSMSSender, Type: Map, Schema: {lambda_arn: LambdaArn, lambda_version: LambdaVersion}}
      pre_token_generation_config: {To: PreTokenGenerationConfig, Type: Map, Schema: {lambda_arn: LambdaArn, lambda_version: LambdaVersion}}
  password_policy:
    To: Policies.PasswordPolicy
    Type: Map
    Schema:
      minimum_length: MinimumLength
      password_history_size: PasswordHistorySize
      require_lowercase: {To: RequireLowercase, Default: false}
      require_numbers: {To: RequireNumbers, Default: false}
      require_symbols: {To: RequireSymbols, Default: false}
      require_uppercase: {To: RequireUppercase, Default: false}
      temporary_password_validity_days: TemporaryPasswordValidityDays
  sign_in_policy: {Type: Map, Schema: {allowed_first_auth_factors: Policies.SignInPolicy.AllowedFirstAuthFactors}}
  schema:
    To: Schema
    Type: List
    Schema:
      name: Name
      attribute_data_type: AttributeDataType
      developer_only_attribute: DeveloperOnlyAttribute
      mutable: {To: Mutable, Default: false}
      required: {To: Required, Default: false}
      number_attribute_constraints: {To: NumberAttributeConstraints, Type: Map, Schema: {min_value: MinValue, max_value: MaxValue}}
      string_attribute_constraints: {To: StringAttributeConstraints, Type: Map, Schema: {min_length: MinLength, max_length: MaxLength}}
  user_attribute_update_settings: {To: UserAttributeUpdateSettings, Type: Map, Schema: {attributes_require_verification_before_update: AttributesRequireVerificationBeforeUpdate}}
  user_pool_add_ons: {To: UserPoolAddOns, Type: Map, Schema: {advanced_security_mode: AdvancedSecurityMode}}
  verification_message_template:
    To: VerificationMessageTemplate
    Type: Map
    Schema:
      default_email_option: {To: DefaultEmailOption, Default: CONFIRM_WITH_CODE}
      email_message: EmailMessage
      email_message_by_link: EmailMessageByLink
      email_subject: EmailSubject
      email_subject_by_link: EmailSubjectByLink
      sms_message: SmsMessage
  tags: UserPoolTags
Set:
  # With MFA on, the provider enables each method that is configured.
  EnabledMfas: '[mfa && given(self.sms_configuration) ? "SMS_MFA" : null, try(self.software_token_mfa_configuration[0].enabled, false) ? "SOFTWARE_TOKEN_MFA" : null]'
Attributes:
  id: {Value: ref()}
  arn: Arn
  endpoint: ProviderName
