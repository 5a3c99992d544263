"""One module for each library. Each says whether it `recognises` an object, and can `collect` its trials."""
